package lsg.detect.menus;

import org.jspecify.annotations.Nullable;

/**
 * An item of a menu, as users get it.
 *
 * @param menu the id of the menu's first block
 * @param level 0 at the top
 * @param position its place among all items of the menu, from 0
 * @param url null for a label that is no link
 * @param pages how many pages show it there
 */
public record MenuRow(
    String menu,
    String role,
    long level,
    long position,
    String text,
    @Nullable String url,
    long pages) {}
