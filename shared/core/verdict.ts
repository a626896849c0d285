export type Verdict = 'unique' | 'multiple' | 'none';
