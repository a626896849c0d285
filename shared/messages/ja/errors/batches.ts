import type { BatchErrorDetails, ErrorMessages } from '../../../core/errors';

export const batchErrors: ErrorMessages<BatchErrorDetails> = {
  noneFound: (trialCount) =>
    `${trialCount} 回試しても条件に合う問題が見つからなかったので、打ち切りました。設定をゆるめるか、別のシードで試してください。`,
  noOthers: (puzzleCount) =>
    `すべての組み合わせを試しました。条件に合うのは${puzzleCount === 0 ? 'ありません' : ` ${puzzleCount} 問だけです`}。`,
  noMorePuzzles: (puzzleCount) =>
    `ちがう問題が ${puzzleCount} 問見つかったところで打ち切りました。設定をゆるめるかシードを変えると、ほかにも見つかるかもしれません。`,
};
