// Numbers and names as people read them.

/** @param {number} value */
export function number(value) {
  return value.toLocaleString("en-US");
}

/**
 * @param {number} value
 * @param {string} noun
 */
export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** @param {number} share */
export function percent(share) {
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(100 * share)}%`;
}

/**
 * A constant such as `site-menu` in words.
 * @param {string} label
 */
export function words(label) {
  return label.replaceAll("-", " ");
}

/**
 * @param {string} text
 * @param {number} limit
 */
export function shorten(text, limit) {
  const characters = [...text];
  return characters.length <= limit ? text : `${characters.slice(0, limit - 1).join("")}…`;
}

/**
 * A URL as its host knows it, without the site's origin.
 * @param {Context} context
 * @param {string} url
 */
export function path(context, url) {
  const origin = /^[^/]*\/\/[^/]*/.exec(context.site.url)?.[0] ?? "";
  return readable(url.startsWith(`${origin}/`) ? url.slice(origin.length) : url);
}

/**
 * A URL with its letters in place of their escapes. What cannot be seen stays escaped.
 * @param {string} url
 */
export function readable(url) {
  return url.replace(/(?:%[89a-f][0-9a-f])+/gi, (escapes) => {
    const letters = new URLSearchParams(`=${escapes}`).get("") ?? escapes;
    return /[\p{C}\p{Z}\ufffd]/u.test(letters) ? escapes : letters;
  });
}

/**
 * What a page's depth is called. Without a home page it is not a number of clicks.
 * @param {Context} context
 */
export function depthName(context) {
  return context.site.home ? "Clicks from home" : "Depth";
}
