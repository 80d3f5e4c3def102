# Two images, built from the repository's root: --target server and --target cli.

FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn -B -ntp -q -Pdist -Dmaven.test.skip package \
  && mkdir /opt/lsg \
  && tar -xzf dist/target/lsg-*.tar.gz -C /opt/lsg --strip-components=1

FROM eclipse-temurin:25-jre AS cli
COPY --from=build /opt/lsg /opt/lsg
ENV LSG_CACHE=/opt/lsg/cache
ENV LSG_DATA=/data
# Any command records the classes for faster starts. Any user may write to /data.
RUN ln -s /opt/lsg/bin/lsg /usr/local/bin/lsg \
  && lsg query >/dev/null \
  && install -d -m 1777 /data
USER 1000:1000
WORKDIR /work
ENTRYPOINT ["lsg"]

FROM neo4j:5.26-community AS server
COPY --from=build /opt/lsg/lsg-plugin.jar /var/lib/neo4j/plugins/
COPY docker/set-password.sh /startup/lsg-set-password.sh
ENV EXTENSION_SCRIPT=/startup/lsg-set-password.sh
# No usage reports, and a Browser that loads nothing from other hosts.
ENV NEO4J_dbms_usage__report_enabled="false"
ENV NEO4J_client_allow__telemetry="false"
ENV NEO4J_dbms_security_http__static__content__security__policy__header="default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; object-src 'none'; frame-ancestors 'none'; connect-src 'self' ws://127.0.0.1:* http://127.0.0.1:* ws://localhost:* http://localhost:*"
