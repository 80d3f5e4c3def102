package lsg.detect.tree;

/**
 * A witness's statement that a page goes under a parent, or somewhere below it.
 *
 * @param strength from 0 to 1, how sure the witness is of this one
 * @param link the link that shows it, or {@link PageTree#NO_LINK}
 */
record Claim(int parent, Evidence evidence, float strength, int link) {
  private static final Evidence[] KINDS = Evidence.values();

  /** Writes it as the claim at a place in an array that has two numbers for each. */
  @SuppressWarnings("EnumOrdinal") // The numbers are never stored.
  void pack(long[] claims, int at) {
    claims[2 * at] = (long) link << 32 | parent;
    claims[2 * at + 1] = (long) Float.floatToIntBits(strength) << 32 | evidence.ordinal();
  }

  static Claim unpack(long[] claims, int at) {
    long place = claims[2 * at];
    long worth = claims[2 * at + 1];
    return new Claim(
        (int) place,
        KINDS[(int) worth],
        Float.intBitsToFloat((int) (worth >> 32)),
        (int) (place >> 32));
  }
}
