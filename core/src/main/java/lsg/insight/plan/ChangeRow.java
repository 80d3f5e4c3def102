package lsg.insight.plan;

import org.jspecify.annotations.Nullable;

/**
 * What one change of a plan does.
 *
 * @param menu the ids of the menus that it changes, separated by spaces
 * @param pages how many pages it removes, or edits a menu or a link on
 * @param links how many links between two pages it adds, or removes if negative
 * @param copies the DOM paths, separated by spaces, at which it takes links out of the main menu
 */
public record ChangeRow(
    String action,
    String target,
    @Nullable String from,
    @Nullable String menu,
    long pages,
    long links,
    @Nullable String copies) {}
