export const PAPERS = ['A4', 'Letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const PER_PAGE_CHOICES = [1, 2, 4, 6, 12] as const;
export type PerPage = (typeof PER_PAGE_CHOICES)[number];
export const DEFAULT_PER_PAGE: PerPage = 6;

export const WORKSHEET_OPTIONS = ['easiestFirst', 'nameLines', 'grades', 'key', 'worked'] as const;
export type WorksheetOption = (typeof WORKSHEET_OPTIONS)[number];

export const MAX_PRINTED_PUZZLES = 300;
