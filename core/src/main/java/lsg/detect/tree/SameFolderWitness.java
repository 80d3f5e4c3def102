package lsg.detect.tree;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import lsg.detect.tree.Folders.Folder;
import lsg.detect.tree.Folders.Owner;
import lsg.graph.IntGraph;
import lsg.graph.IntSets;

/** Says that a page goes where the others of its folder have gone. */
final class SameFolderWitness {
  private static final double MOST = 0.6;

  private final TreeInput input;
  private final Folders folders;
  private final PageTree tree;
  private final IntGraph children;

  private SameFolderWitness(TreeInput input, Folders folders, PageTree tree) {
    this.input = input;
    this.folders = folders;
    this.tree = tree;
    children = tree.children();
  }

  static void testify(TreeInput input, Folders folders, PageTree tree, Claims claims) {
    var witness = new SameFolderWitness(input, folders, tree);
    Map<Folder, Owner> owners = new HashMap<>();
    folders
        .all()
        .forEach(folder -> witness.ownerOf(folder).ifPresent(owner -> owners.put(folder, owner)));
    for (int page = 0; page < input.pageCount(); page++) {
      for (Folder folder = folders.nearest(page); folder != null; folder = folder.above) {
        Owner owner = owners.get(folder);
        if (owner != null && !tree.isWithin(owner.node(), page)) {
          if (owner.node() != input.top(page) && witness.follows(page)) {
            claims.add(
                page,
                input.kinds().canHead(owner.node()) ? owner.node() : tree.parent(owner.node()),
                Evidence.SAME_FOLDER,
                owner.support());
          }
          break;
        }
      }
    }
  }

  private Optional<Owner> ownerOf(Folder folder) {
    input.checkpoint().check();
    int[] pages = folder.pages.toIntArray();
    int[] placed = IntSets.filter(pages, tree::isPlaced);
    // Pages that hang from others in the folder would count one choice many times.
    int[] entrances = IntSets.filter(placed, page -> !IntSets.contains(pages, tree.parent(page)));
    if (entrances.length == 0) {
      return Optional.empty();
    }
    int owner = tree.enclosing(entrances, MOST, children);
    // One or two pages that are cited elsewhere do not take their whole folder that deep.
    boolean few =
        entrances.length < Folders.MIN_TIES && placed.length > Folders.MIN_TIES * entrances.length;
    while (few
        && tree.isPage(owner)
        && !input.menus().shows(owner)
        && owner != input.top(owner)
        && tree.parent(owner) != input.top(owner)) {
      owner = tree.parent(owner);
    }
    return Optional.of(
        new Owner(owner, Math.pow((double) placed.length / pages.length, TemplateWitness.SPARSE)));
  }

  /** A hub follows only with the pages of its own folder, and not if the home page links to it. */
  private boolean follows(int page) {
    return children.degree(page) == 0
        || (!tree.isPlaced(page)
            && input.depth(page) > 1
            && 2
                    * IntSets.filter(
                            children.successors(page),
                            child -> Folders.isIn(folders.nearest(child), folders.nearest(page)))
                        .length
                > children.degree(page));
  }
}
