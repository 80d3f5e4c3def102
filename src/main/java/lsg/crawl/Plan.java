package lsg.crawl;

import java.nio.file.Path;
import lsg.fetch.Login;
import lsg.fetch.Manners;
import lsg.fetch.Network;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of a crawl.
 *
 * @param browser the Chromium that renders the pages, if they are rendered
 * @param warc the file to save the answers in
 * @param fresh whether to disregard earlier crawls, finished or not
 */
public record Plan(
    Seeds seeds,
    Bounds bounds,
    Manners manners,
    Login login,
    Network network,
    @Nullable Path browser,
    @Nullable Path warc,
    boolean fresh) {}
