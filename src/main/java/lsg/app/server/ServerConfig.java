package lsg.app.server;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lsg.app.guide.BrowserFiles;
import org.jspecify.annotations.Nullable;
import org.neo4j.configuration.GraphDatabaseInternalSettings;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.configuration.connectors.HttpConnector;
import org.neo4j.configuration.helpers.SocketAddress;
import org.neo4j.graphdb.config.Setting;
import org.neo4j.server.configuration.ServerSettings;

/** How the embedded server is set up: on loopback, behind a password, and reporting to no one. */
final class ServerConfig {
  /**
   * Even with telemetry off, Neo4j Browser loads fonts and scripts from third parties unless it is
   * forbidden.
   */
  private static final String BROWSER_POLICY =
      "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; object-src 'none'; frame-ancestors 'none';"
          + " connect-src 'self' ws://127.0.0.1:* http://127.0.0.1:* ws://localhost:* http://localhost:*";

  private static final long MIN_PAGE_CACHE_BYTES = 64 << 20;

  private ServerConfig() {}

  /** Without ports, it has Bolt on any free one and no HTTP. */
  static Map<Setting<?>, Object> of(Path home, @Nullable Ports ports) {
    Map<Setting<?>, Object> config = new HashMap<>();
    config.put(GraphDatabaseSettings.auth_enabled, true);
    config.put(GraphDatabaseSettings.udc_enabled, false);
    config.put(ServerSettings.allow_telemetry, false);

    config.put(ServerSettings.http_static_content_security_policy, BROWSER_POLICY);
    config.put(GraphDatabaseSettings.load_csv_file_url_root, home.resolve("import"));

    var bolt = new SocketAddress(Ports.LOOPBACK, ports == null ? 0 : ports.bolt());
    config.put(BoltConnector.enabled, true);
    config.put(BoltConnector.listen_address, bolt);
    config.put(BoltConnector.advertised_address, bolt);
    config.put(HttpConnector.enabled, ports != null);
    if (ports != null) {
      var http = new SocketAddress(Ports.LOOPBACK, ports.http());
      config.put(HttpConnector.listen_address, http);
      config.put(HttpConnector.advertised_address, http);
      config.put(
          ServerSettings.third_party_packages,
          List.of(
              new org.neo4j.server.configuration.ThirdPartyJaxRsPackage(
                  BrowserFiles.class.getPackageName(), BrowserFiles.MOUNT)));
      config.put(
          ServerSettings.http_auth_allowlist,
          List.of("/", "/browser.*", BrowserFiles.MOUNT + "/guide.html"));
      config.put(
          ServerSettings.browser_remote_content_hostname_whitelist, Ports.LOOPBACK + ",localhost");
      config.put(
          ServerSettings.browser_post_connect_cmd, BrowserFiles.onConnecting("http://" + http));
    }

    config.put(GraphDatabaseSettings.pagecache_memory, pageCacheBytes());
    config.put(GraphDatabaseSettings.preallocate_logical_logs, false);

    config.put(GraphDatabaseSettings.preallocate_store_files, false);
    config.put(GraphDatabaseSettings.keep_logical_logs, "keep_none");
    // Only a checkpoint frees the log, and all that follows the last is replayed after a kill.
    config.put(
        GraphDatabaseSettings.check_point_policy, GraphDatabaseSettings.CheckpointPolicy.VOLUME);
    config.put(GraphDatabaseSettings.check_point_interval_volume, 1L << 30);
    config.put(GraphDatabaseSettings.logical_log_rotation_threshold, 32L << 20);

    config.put(GraphDatabaseInternalSettings.dump_diagnostics, false);
    // It is woken by every write, only to log the deletion of a file.
    config.put(GraphDatabaseSettings.filewatcher_enabled, false);

    config.put(GraphDatabaseInternalSettings.netty_server_shutdown_quiet_period, 0);
    return config;
  }

  /** Half of what the heap leaves of the machine. It is taken only as the cache fills. */
  private static long pageCacheBytes() {
    long machine =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return Math.max(MIN_PAGE_CACHE_BYTES, (machine - Runtime.getRuntime().maxMemory()) / 2);
  }
}
