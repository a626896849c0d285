/** Matches the name of a colour, in English or Japanese. */
export const COLOUR =
  /^(?:black|blue|brown|gold|gr[ae]y|green|orange|pink|purple|red|silver|violet|white|yellow|.+色|[赤青黄緑白黒紫茶]|あか|あお|きいろ|みどり|しろ|くろ|むらさき|ピンク|オレンジ)$/;
