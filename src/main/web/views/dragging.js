// Dragging one link of the map onto another.

/**
 * The listeners by which one link is dropped on another.
 * @param {(element: EventTarget | null) => Place | undefined} placeAt
 * @param {(place: Place, target: Place) => unknown} drop
 * @returns {Record<string, (event: DragEvent) => void>}
 */
export function dragging(placeAt, drop) {
  /** @type {Place | undefined} */
  let dragged;
  /** @type {Element | null} */
  let lit = null;
  /** @param {Element | null} link */
  function light(link) {
    lit?.classList.remove("drop");
    lit = link;
    lit?.classList.add("drop");
  }
  /** @param {DragEvent} event */
  function targetOf(event) {
    const target = placeAt(event.target);
    const within = dragged?.branch && target?.branch?.ancestors().includes(dragged.branch);
    return dragged && target?.id !== dragged.id && !within ? target : undefined;
  }
  /** @param {DragEvent} event */
  function ondragover(event) {
    const link =
      targetOf(event) && event.target instanceof Element ? event.target.closest("a") : null;
    light(link);
    if (link) event.preventDefault();
  }
  return {
    ondragstart(event) {
      dragged = placeAt(event.target);
    },
    ondragenter: ondragover,
    ondragover,
    ondrop(event) {
      const target = targetOf(event);
      if (!dragged || !target) return;
      event.preventDefault();
      drop(dragged, target);
    },
    ondragend() {
      dragged = undefined;
      light(null);
    },
  };
}
