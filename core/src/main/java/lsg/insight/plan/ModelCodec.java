package lsg.insight.plan;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lsg.graph.IntGraph;
import lsg.model.page.Packer;
import lsg.model.page.Unpacker;

/** The stored form of the two models. A number that may be -1 is stored as one more. */
public final class ModelCodec {
  private ModelCodec() {}

  public static byte[] encode(LinkModel model) {
    var out = new Packer();
    out.list(model.pages(), out::string);
    out.list(model.titles(), out::string);
    out.list(
        model.aliases().entrySet(),
        alias -> {
          out.string(alias.getKey());
          out.number(alias.getValue());
        });
    out.number(model.home() + 1);
    out.string(Double.toString(model.damping()));
    for (int page = 0; page < model.pageCount(); page++) {
      writeSet(model.links().successors(page), out);
    }
    out.list(
        model.menuPlaces(),
        place -> {
          out.number(place.menu() + 1);
          out.number(place.target() + 1);
          out.number(place.parent() + 1);
        });
    out.list(
        model.menus(),
        menu -> {
          out.string(menu.id());
          out.string(menu.role());
          out.number(menu.original());
          writeSet(menu.pages(), out);
          out.list(
              menu.items(),
              item -> {
                out.number(item.level());
                out.string(item.text());
                out.string(item.url());
                out.number(item.target() + 1);
                out.list(item.copies(), out::string);
              });
        });
    return out.finish();
  }

  public static LinkModel links(byte[] encoded) {
    var in = new Unpacker(encoded);
    List<String> pages = in.list(at -> in.string());
    return new LinkModel(
        pages,
        in.list(at -> in.string()),
        in.list(at -> Map.entry(in.string(), in.number())).stream()
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
        in.number() - 1,
        Double.parseDouble(in.string()),
        IntGraph.of(pages.size(), page -> readSet(in)),
        in.list(at -> new LinkModel.Place(in.number() - 1, in.number() - 1, in.number() - 1)),
        in.list(
            at ->
                new MenuModel(
                    in.string(),
                    in.string(),
                    in.number(),
                    readSet(in),
                    in.list(
                        item ->
                            new MenuModel.Item(
                                in.number(),
                                in.string(),
                                in.string(),
                                in.number() - 1,
                                in.list(copy -> in.string()))))));
  }

  public static byte[] encode(SectionModel model) {
    var out = new Packer();
    out.list(
        model.sections(),
        part -> {
          out.string(part.id());
          out.string(part.name());
          out.string(part.path());
          out.number(part.parent() + 1);
          out.number(part.level());
          out.number(part.entry());
        });
    for (int[] numbers : List.of(model.sectionOfPage(), model.parents())) {
      out.number(numbers.length);
      Arrays.stream(numbers).forEach(number -> out.number(number + 1));
    }
    return out.finish();
  }

  public static SectionModel sections(byte[] encoded) {
    var in = new Unpacker(encoded);
    Supplier<int[]> numbers =
        () -> {
          int[] read = new int[in.number()];
          Arrays.setAll(read, at -> in.number() - 1);
          return read;
        };
    return new SectionModel(
        in.list(
            at ->
                new SectionModel.Part(
                    in.string(),
                    in.string(),
                    in.string(),
                    in.number() - 1,
                    in.number(),
                    in.number())),
        numbers.get(),
        numbers.get());
  }

  /** A set is its size, and the gaps between its members. */
  private static void writeSet(int[] set, Packer out) {
    out.number(set.length);
    for (int at = 0; at < set.length; at++) {
      out.number(set[at] - (at == 0 ? 0 : set[at - 1]));
    }
  }

  private static int[] readSet(Unpacker in) {
    int[] set = new int[in.number()];
    for (int at = 0; at < set.length; at++) {
      set[at] = in.number() + (at == 0 ? 0 : set[at - 1]);
    }
    return set;
  }
}
