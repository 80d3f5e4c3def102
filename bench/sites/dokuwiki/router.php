<?php
// Does for PHP's built-in server what DokuWiki's rewrite rules do for Apache.
define('DOKU_CONF', getenv('SITE_SCRATCH') . '/conf/');

$path = parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH);
if (is_file($_SERVER['DOCUMENT_ROOT'] . $path)) {
    return false;
}
$_GET['id'] = $_REQUEST['id'] = trim(rawurldecode($path), '/');
$_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = '/doku.php';
require $_SERVER['DOCUMENT_ROOT'] . '/doku.php';
