// A plan as the address holds it, and the ways to change it.

/** @param {PlanChange} change */
function cells({ action, target, from, menu }) {
  return [action, target, from ?? "", menu ?? ""];
}

/**
 * @param {PlanChange} one
 * @param {PlanChange} other
 */
function isSame(one, other) {
  return JSON.stringify(cells(one)) === JSON.stringify(cells(other));
}

/**
 * @param {Context} context
 * @returns {PlanChange[]}
 */
export function planOf(context) {
  try {
    return JSON.parse(context.route.plan ?? "[]").map((/** @type {unknown[]} */ given) => {
      const [action = "", target = "", from, menu] = given.map(String);
      return { action, target, from: from || null, menu: menu || null };
    });
  } catch {
    throw new Error("The plan in this address is damaged. Part of the address may be missing.");
  }
}

/**
 * @param {Context} context
 * @param {PlanChange} change
 */
export function isPlanned(context, change) {
  return planOf(context).some((each) => isSame(each, change));
}

/**
 * Takes a change out of the plan, or else puts it in. One that is refused stays out, and the view says why.
 * @param {Context} context
 * @param {PlanChange} change
 */
export async function toggle(context, { action, target, from, menu }) {
  const change = { action, target, from, menu };
  const changes = planOf(context).filter((each) => !isSame(each, change));
  try {
    if (!isPlanned(context, change)) {
      const done = await context.ask("plan-changes", { changes: [...changes, change] });
      // The menu's tree knows its items by their whole URLs.
      if (action === "add-menu-item") change.target = done[changes.length].target;
      if (!isPlanned(context, change)) changes.push(change);
    }
    await context.go(
      context.with({ plan: changes.length > 0 ? JSON.stringify(changes.map(cells)) : "" }),
    );
  } catch (error) {
    context.tell(error);
  }
}
