import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';

// Node 20 lacks this method, without which PDF.js stops listing a page's operators at its first font.
ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};

/**
 * Returns the height above the page's bottom of the lowest point of each painted path, and each line
 * width that is set.
 */
async function readPaths(page) {
  const { OPS, Util } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const savedMatrices = [];
  let matrix = [1, 0, 0, 1, 0, 0];
  const bottoms = [];
  const lineWidths = [];
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) savedMatrices.push(matrix);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd)
      matrix = savedMatrices.pop();
    if (operator === OPS.transform) matrix = Util.transform(matrix, args);
    if (operator === OPS.paintFormXObjectBegin && args[0]) matrix = Util.transform(matrix, args[0]);
    if (operator === OPS.setLineWidth) lineWidths.push(args[0] * Math.hypot(matrix[0], matrix[1]));
    // A path that ends with `endPath` only clips.
    if (operator !== OPS.constructPath || args[0] === OPS.endPath) continue;
    const [, minY, , maxY] = args[2];
    bottoms.push(Math.min(...[minY, maxY].map((y) => matrix[3] * y + matrix[5])));
  }
  return { bottoms, lineWidths };
}

/**
 * Reads the pages of the PDF `bytes`. Each has its size, its `text`, its `runs` of text, its
 * `lineWidths`, and `inkBottom`, the lowest point of its text and paths apart from the page number.
 * Lengths are points, and y runs down.
 */
export async function readPdfPages(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    const runs = items
      .filter(({ str }) => str.trim())
      .map(({ str, width: length, transform: [a, b, , , x, y] }) => ({
        text: str,
        size: Math.hypot(a, b),
        isRotated: Math.abs(b) > Math.abs(a),
        x,
        y: height - y,
        length,
      }));
    const bodyRuns = runs.filter(({ text, y }) => text !== String(number) || y < 0.94 * height);
    const { bottoms, lineWidths } = await readPaths(page);
    const pathBottoms = bottoms.map((y) => height - y);
    const inkBottom = Math.max(0, ...bodyRuns.map(({ y }) => y), ...pathBottoms);
    const text = runs.map((run) => run.text).join(' ');
    pages.push({ width, height, runs: bodyRuns, text, inkBottom, lineWidths });
  }
  await pdf.destroy();
  return pages;
}
