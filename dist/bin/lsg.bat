@echo off
rem Runs lsg.
setlocal

set "LSG_JAVA=java.exe"
if defined JAVA_HOME set "LSG_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if exist "%LSG_JAVA%" goto run
if not defined JAVA_HOME for %%j in (java.exe) do if exist "%%~$PATH:j" goto run
echo lsg: Java 17 or newer is needed. Install it, or set JAVA_HOME. 1>&2
exit /b 1

:run
set LSG_COMPILER="@%~dp0..\compiler.options"
if "%~1"=="serve" set LSG_COMPILER=
"%LSG_JAVA%" "@%~dp0..\jvm.options" %LSG_COMPILER% %JAVA_OPTS% -jar "%~dp0..\lsg.jar" %*
exit /b %ERRORLEVEL%
