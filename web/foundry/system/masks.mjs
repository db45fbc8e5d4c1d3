// @ts-check
// Names that not everyone may read. A card stores a mark in their place, and each browser puts in what its user knows.
import { say } from "./words.mjs";

/** @typedef {{uuid: string, kind: "opponent" | "weapon" | "armour" | "item"}} Mask */

const MARK = /\uE000([0-9]+)\uE001/g;

/**
 * Adds it to `masks` if it is new, and gives its mark.
 * @param {Mask[]} masks
 * @param {Mask} mask
 */
export function marked(masks, mask) {
  if (!masks.some(({ uuid }) => uuid === mask.uuid)) masks.push(mask);
  return `\uE000${masks.findIndex(({ uuid }) => uuid === mask.uuid)}\uE001`;
}

/**
 * @param {string} text
 * @param {Mask[]} masks
 * @param {boolean} isForAll Whether others will read it too.
 */
export function unmasked(text, masks = [], isForAll = false) {
  return text.replace(MARK, (mark, index) => {
    const mask = masks[index];
    if (!mask) return mark;
    /** @type {any} */
    const found = isForAll ? null : foundry.utils.fromUuidSync(mask.uuid);
    if (found?.isOwner) return (mask.kind === "opponent" && found.token?.name) || found.name;
    const alike = masks.filter(({ kind }) => kind === mask.kind);
    const number = mask.kind === "opponent" && alike.length > 1 ? ` ${alike.indexOf(mask) + 1}` : "";
    return say(`foundry.unknown-${mask.kind}`) + number;
  });
}
