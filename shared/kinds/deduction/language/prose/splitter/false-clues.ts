// Recognizes the sentences of a story which say that some of its clues are false.

const CLUE_NOUN =
  /\b(?:clues?|hints?|statements?|predictions?|guesses|the following)\b|ヒント|手がかり|発言|証言|予想/i;
const FALSEHOOD =
  /\b(?:false|untrue|wrong|incorrect|a lie|lies)\b|\b(?:none|(?:only|exactly) \w+)\b.*\b(?:is|are) (?:true|correct)\b|うそ|ウソ|嘘|まちが|間違|誤り|はずれ|外れ/i;

/** A denial of falsehood, or an instruction to the solver. */
const OTHER_USE =
  /\b(?:no|none|not|never)\b.*\b(?:false|untrue|wrong|incorrect|lies?)\b|\b(?:if|true or false)\b|(?:うそ|ウソ|嘘|まちがい|間違い|誤り)[はがも]?(?:ありません|ない)|ないように|れば/i;

export const isFalseClueRule = (sentence: string): boolean =>
  CLUE_NOUN.test(sentence) && FALSEHOOD.test(sentence) && !OTHER_USE.test(sentence);
