package lsg.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lsg.DockerImage;
import org.junit.jupiter.api.Test;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.graphdb.config.Setting;
import org.neo4j.server.configuration.ServerSettings;

class DockerImageTest {
  @Test
  void reportsToNoOneJustAsTheEmbeddedServer() throws IOException {
    Map<Setting<?>, Object> embedded = ServerConfig.of(Path.of("unused"), null);
    assertThat(DockerImage.settings())
        .isEqualTo(
            Stream.<Setting<?>>of(
                    GraphDatabaseSettings.udc_enabled,
                    ServerSettings.allow_telemetry,
                    ServerSettings.http_static_content_security_policy)
                .collect(
                    Collectors.toMap(Setting::name, key -> String.valueOf(embedded.get(key)))));
  }
}
