import { LINE_HEIGHT, PAPER } from './sheet.js';

/** It names no size of paper, so the printer's own is used. The fonts have the same widths on every system. */
export const STYLE = `
@page { margin: ${PAPER.margin}mm; }
* { box-sizing: border-box; margin: 0; }
body { font: 3mm/${LINE_HEIGHT} Arial, 'Liberation Sans', Helvetica, sans-serif; color: #000; overflow-wrap: anywhere;
  -webkit-print-color-adjust: exact; print-color-adjust: exact; }
.sheet { position: relative; width: ${PAPER.width}mm; height: ${PAPER.height}mm; margin: 0 auto; contain: strict; }
.sheet + .sheet { break-before: page; }
.sheet > header { display: flex; justify-content: space-between; height: ${PAPER.head}mm; }
.text { display: flex; flex: none; align-items: center; text-align: center; overflow: hidden; }
.text p { width: 100%; }
.bold { font-weight: bold; }
svg { flex: none; }
.band, .marks { stroke: #000; stroke-width: 0.3; }
.band path, .marks { fill: none; }
svg.marks { overflow: visible; }
.topics { columns: 2; column-gap: 8mm; line-height: 1.3; }
.topics h2 { font-size: 1.15em; margin: 0.6em 0 0.2em; break-after: avoid; }
.topics h2:first-child { margin-top: 0; }
.topics p { margin-bottom: 0.4em; }
.part { position: relative; contain: strict; }
.square, article { display: flex; flex-direction: column; align-items: center; }
.square { justify-content: space-between; }
.square::after, article::after { content: ''; position: absolute; inset: -0.5px; border: 1px solid #000; }
.piles { display: flex; flex-wrap: wrap; gap: 4mm 10mm; place-content: center; }
.piles .text { outline: 1px solid #777; outline-offset: 1mm; }
.join { display: grid; place-content: center; font-size: 2.6mm; }
.join.left, .join.right { writing-mode: vertical-rl; }
.join.right, .join.bottom { background: #e4e4e4; }
.join.top { border-bottom: 1px dashed #000; }
.join.left { border-right: 1px dashed #000; }
.cut-outs { display: flex; flex-wrap: wrap; padding-left: 2mm; }
article { position: relative; padding: 2.5mm 0; }
article::after { border: 1px dashed #777; }
hr { width: 90%; border: 0; border-top: 1px solid #000; }
.table { border-top: 1px solid #000; }
.table:last-child { margin-top: auto; }
.row { display: flex; }
.how { max-width: ${PAPER.width}mm; margin: 6mm auto; font-size: 4mm; }
@media screen {
  body { background: #ddd; }
  .sheet { box-sizing: content-box; border: ${PAPER.margin}mm solid #fff; margin-bottom: 6mm; background: #fff; }
}
@media print { .how { display: none; } }
`;
