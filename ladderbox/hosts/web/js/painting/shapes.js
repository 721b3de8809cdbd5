/** The drawings of a panel's shapes. */

import { newSheet, resized } from "./images.js";

const BADGE_COLOUR = "rgb(22 22 48 / 88%)";

/**
 * @typedef {object} Shape As `_described` in `painter.py` gives it. With no other keys, it is a plate.
 * @property {number[]} area Its left, bottom, width and height.
 * @property {number[]} colour Red, green, blue and alpha, from 0 to 255.
 * @property {number} [radius] That of its corners.
 * @property {number} [angle] How far it is turned clockwise, in degrees.
 * @property {number} [picture]
 * @property {string[]} [images] These are laid one on another, on the `backing` colour.
 * @property {string} [backing]
 * @property {string} [badge] This is written on a disc, in the `font`.
 * @property {string} [font]
 */

/**
 * Return a text that is the same for shapes with the same drawing, and a function that draws it.
 * @param {Shape} shape
 * @param {import("./images.js").Images} images
 * @returns {[string, () => HTMLCanvasElement]}
 */
export function drawingOf({ area, images: names, backing, badge, font }, images) {
  const side = Math.max(1, Math.round(area[2]));
  if (names) {
    const layers = names.map((name) => images[name]);
    return [`images ${side} ${names}`, () => stacked(layers, backing ?? "transparent", side)];
  }
  if (font) return [`badge ${side} ${badge}`, () => disc(badge ?? "", font, side)];
  return ["plate", () => stacked([], "white", 1)];
}

/**
 * @param {ImageBitmap[]} layers
 * @param {string} backing
 * @param {number} side
 */
function stacked(layers, backing, side) {
  const sheet = newSheet(side, side);
  sheet.fillStyle = backing;
  sheet.fillRect(0, 0, side, side);
  for (const layer of layers) sheet.drawImage(resized(layer, side), 0, 0);
  return sheet.canvas;
}

/**
 * @param {string} text
 * @param {string} font
 * @param {number} side
 */
function disc(text, font, side) {
  const sheet = newSheet(side, side);
  const middle = side / 2;
  sheet.fillStyle = BADGE_COLOUR;
  sheet.arc(middle, middle, middle, 0, 2 * Math.PI);
  sheet.fill();
  Object.assign(sheet, { font, fillStyle: "white", textAlign: "center" });
  sheet.fillText(text, middle, middle + sheet.measureText("0").actualBoundingBoxAscent / 2);
  return sheet.canvas;
}
