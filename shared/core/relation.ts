export const RELATIONS = ['<', '<=', '=', '!=', '>=', '>'] as const;
export type Relation = (typeof RELATIONS)[number];

/** For each relation, the one that holds exactly when it does not. */
export const NEGATED_RELATIONS: Readonly<Record<Relation, Relation>> = {
  '<': '>=',
  '<=': '>',
  '=': '!=',
  '!=': '=',
  '>=': '<',
  '>': '<=',
};

/** For each relation, the one that holds with its operands exchanged. */
export const MIRRORED_RELATIONS: Readonly<Record<Relation, Relation>> = {
  '<': '>',
  '<=': '>=',
  '=': '=',
  '!=': '!=',
  '>=': '<=',
  '>': '<',
};

/** Returns the truth of `left relation right`. */
export function evaluateRelation(left: number, relation: Relation, right: number): boolean {
  switch (relation) {
    case '<':
      return left < right;
    case '<=':
      return left <= right;
    case '=':
      return left === right;
    case '!=':
      return left !== right;
    case '>=':
      return left >= right;
    case '>':
      return left > right;
  }
}
