package lsg.store.schema;

/** A link as it is on its page, with the block that it is in and that block's role. */
public record PageLink(
    long position,
    String url,
    String text,
    String rel,
    String domPath,
    String landmark,
    String block,
    String role) {}
