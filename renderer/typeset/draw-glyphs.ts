import type { PagePreview } from '#shared/typeset/page-preview';

/** Resizes `canvas` to `pixelWidth`, and draws the text of `preview` on it. */
export function drawGlyphs(
  canvas: HTMLCanvasElement,
  preview: PagePreview,
  pixelWidth: number,
): void {
  const scale = pixelWidth / preview.width;
  canvas.width = pixelWidth;
  canvas.height = Math.round(preview.height * scale);
  const context = canvas.getContext('2d');
  if (!context) return;
  const pathsById = new Map([...preview.outlines].map(([id, data]) => [id, new Path2D(data)]));
  for (const { fill, matrix, glyphs } of preview.glyphRuns) {
    const [a, b, c, d, e, f] = matrix.map((value) => value * scale);
    context.fillStyle = fill;
    for (const [id, x, y] of glyphs) {
      const path = pathsById.get(id);
      context.setTransform(a, b, c, d, a * x + c * y + e, b * x + d * y + f);
      if (path) context.fill(path);
    }
  }
}
