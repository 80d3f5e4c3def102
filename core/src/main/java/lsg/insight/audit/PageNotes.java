package lsg.insight.audit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import lsg.model.page.Anchor;
import lsg.model.page.Asset;
import lsg.model.page.HeadFacts;
import lsg.model.page.PageContent;
import lsg.model.site.Fetched;
import lsg.model.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * What the audit needs of the pages and a {@link Site} does not keep. Mostly only faults are kept.
 */
public final class PageNotes {
  private final Urls urls;
  private final List<List<Asset>> missingAssets;
  private final List<List<HeadFacts.Translation>> oddTranslations;
  private final Map<Asset, Asset> sharedAssets = new ConcurrentHashMap<>();
  private final Set<String> assetFolders = ConcurrentHashMap.newKeySet();
  private final Set<Integer> framed = ConcurrentHashMap.newKeySet();
  private final int[] fallbacks;
  private @Nullable FragmentIndex fragments;
  private List<FragmentIndex.Broken> brokenFragments = List.of();

  public PageNotes(Urls urls) {
    this.urls = urls;
    missingAssets = new ArrayList<>(Collections.nCopies(urls.pageCount(), List.of()));
    oddTranslations = new ArrayList<>(Collections.nCopies(urls.pageCount(), List.of()));
    fallbacks = new int[urls.pageCount()];
    fragments = new FragmentIndex(urls);
  }

  /** Takes in a page, on any thread. */
  public void add(int page, PageContent content) {
    requireNonNull(fragments).add(page, content);
    List<Asset> missing = new ArrayList<>();
    for (Asset asset : content.facts().assets()) {
      if (Fetched.Resource.isError(asset.status())) {
        missing.add(sharedAssets.computeIfAbsent(asset, same -> same));
      } else if (asset.status() != Asset.UNKNOWN) {
        assetFolders.add(MissingFolders.folderOf(asset.url()));
      }
    }
    missingAssets.set(page, List.copyOf(missing));
    oddTranslations.set(
        page,
        List.copyOf(
            content.facts().head().translations().stream()
                .filter(
                    each ->
                        urls.id(each.target()) >= urls.pageCount()
                            || !HeadChecks.isLanguageCode(each.language()))
                .toList()));
    fallbacks[page] = fallbackAmong(content.facts().head().translations());
    for (Anchor anchor : content.outline().anchors()) {
      if (content.outline().markup(anchor.box()).isFrame()) {
        framed.add(urls.pageBehind(content.targets().get(anchor.target())));
      }
    }
  }

  private int fallbackAmong(List<HeadFacts.Translation> translations) {
    return translations.stream()
        .filter(each -> HeadChecks.isDefault(each.language()))
        .findFirst()
        .filter(
            found ->
                translations.stream().filter(each -> each.target().equals(found.target())).count()
                    == 1)
        .map(found -> urls.pageBehind(found.target()))
        .orElse(Urls.UNKNOWN);
  }

  /** Ends the adding. {@code pages} reads a page once more. */
  public void finish(IntFunction<PageContent> pages) {
    brokenFragments = requireNonNull(fragments).broken(pages);
    fragments = null;
  }

  List<FragmentIndex.Broken> brokenFragments() {
    return brokenFragments;
  }

  List<Asset> missingAssets(int page) {
    return missingAssets.get(page);
  }

  /** The folders that hold an asset which exists. */
  Set<String> assetFolders() {
    return assetFolders;
  }

  /** A page's hreflang links that lead to no page, or have no valid language. */
  List<HeadFacts.Translation> oddTranslations(int page) {
    return oddTranslations.get(page);
  }

  /**
   * The page that a page names as its {@code x-default} and for no language, or {@link
   * Urls#UNKNOWN}.
   */
  int fallback(int page) {
    return fallbacks[page];
  }

  /** Whether some page shows this one in a frame. */
  boolean isFramed(int page) {
    return framed.contains(page);
  }
}
