package lsg.detect.tree;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lsg.detect.blocks.Classified;
import lsg.detect.menus.MenuNode;
import lsg.detect.ranks.Ranks;
import lsg.detect.roles.Roles;
import lsg.graph.Checkpoint;
import lsg.graph.IntGraph;
import lsg.model.site.Urls;

/**
 * The tree of a site's pages, and the sections cut from it.
 *
 * @param mainMenus the top items of the main menu in each of the site's languages
 */
public record SiteTree(
    PageTree pages, Section whole, List<PageKind> kinds, List<List<MenuNode>> mainMenus) {
  /** The witnesses whose worth differs most from site to site. */
  private static final Set<Evidence> JUDGED =
      EnumSet.of(Evidence.FOLDER, Evidence.SECTION_MENU, Evidence.CURRENT_ITEM, Evidence.BACK_LINK);

  /** A page whose kin or neighbours were still loose in one round may follow them in the next. */
  private static final int LOOSE_ROUNDS = 3;

  /**
   * Hears the witnesses and resolves their claims. Those that go by where other pages are come
   * later, and the tree is resolved again. {@code home} may be {@link Urls#UNKNOWN}.
   */
  public static SiteTree of(
      Classified classified,
      Roles roles,
      Ranks ranks,
      int home,
      int minPages,
      Checkpoint checkpoint) {
    int[] entrances =
        home == Urls.UNKNOWN
            ? IntStream.range(0, classified.site().pageCount())
                .filter(page -> ranks.depths()[page] == 1)
                .toArray()
            : new int[] {home};
    var input = new TreeInput(classified, roles, home, entrances, checkpoint);
    var tree = new PageTree(input);
    var claims = new Claims(input);
    var resolver = new Resolver(input, claims, tree);

    var folders = new Folders(input);
    MenuWitness.testify(input, claims);
    CurrentItemWitness.testify(input, claims);
    var trails = new TrailWitness(input, tree, claims);
    trails.testifyOfBreadcrumbs();
    resolver.resolve();
    trails.testifyOfUpLinks(resolver);
    NestedListWitness.testify(input, tree, claims);
    resolver.resolve();

    BitSet catchAlls = CatchAlls.find(input, tree);
    claims.weaken(catchAlls);
    catchAlls.stream().forEach(input.kinds()::demoteCatchAll);
    FolderWitness.testify(input, folders, tree, claims);
    SectionMenuWitness.testify(input, tree, claims);
    BackLinkWitness.testify(input, claims);
    resolver.resolve();
    ListWitness.testify(input, tree, claims);
    resolver.resolve();
    resolver.judgeWitnesses(JUDGED);
    NestedListWitness.testify(input, tree, claims);
    StandInWitness.testify(input, tree, claims);
    resolver.resolve();
    CategoryWitness.testify(input, tree, claims);

    var templates = new TemplateWitness(input);
    for (int round = 0; round < LOOSE_ROUNDS; round++) {
      claims.withdraw(EnumSet.of(Evidence.TEMPLATE, Evidence.SAME_FOLDER, Evidence.LINK));
      templates.testify(tree, claims);
      SameFolderWitness.testify(input, folders, tree, claims);
      LinkWitness.testify(input, tree, claims);
      resolver.resolve();
    }
    FalseHubs.demote(input, tree, minPages);
    IntGraph children = tree.children();
    List<PageKind> kinds =
        IntStream.range(0, input.pageCount())
            .mapToObj(
                page ->
                    input.kinds().of(page) == PageKind.HUB && children.degree(page) == 0
                        ? PageKind.ITEM
                        : input.kinds().of(page))
            .toList();
    return new SiteTree(tree, Sections.cut(input, tree, minPages), kinds, input.mainMenus());
  }

  /** The same site, with its pages placed and cut otherwise. */
  public SiteTree with(PageTree otherPages, Section otherWhole) {
    return new SiteTree(otherPages, otherWhole, kinds, mainMenus);
  }
}
