package lsg.model.page;

import java.util.List;

/**
 * What is kept of a page. {@code targets} are the URLs that the outline's links refer to by index.
 */
public record PageContent(
    String title,
    List<String> targets,
    Outline outline,
    Annotations annotations,
    PageFacts facts) {}
