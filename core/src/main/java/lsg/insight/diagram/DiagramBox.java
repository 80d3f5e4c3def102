package lsg.insight.diagram;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A box of the diagram as users get it. Lengths are in pixels, for text that is 12 high.
 *
 * @param number its place among the boxes, from 0; each comes before those under it
 * @param kind "section", "page", or "stack" for several that are folded into one
 * @param subsite the id of a section's subsite
 * @param pages how many it stands for, with those under it
 * @param lines its name, broken and cut to fit
 * @param caption a further line that counts its pages, or empty
 * @param edge the x and y of each point of the line from its parent
 */
public record DiagramBox(
    long number,
    @Nullable Long parent,
    long level,
    String kind,
    String name,
    @Nullable String url,
    @Nullable String subsite,
    long pages,
    long x,
    long y,
    long width,
    long height,
    List<String> lines,
    String caption,
    List<Long> edge) {}
