import type { JobTable } from '../core/job';

/** The union of a `{ name, job }` for each job of `Table`. */
type JobEntry<Prefix extends string, Table> = {
  [Name in keyof Table & string]: { name: `${Prefix}.${Name}`; job: Table[Name] };
}[keyof Table & string];

type JobEntries<Tables> = {
  [Prefix in keyof Tables & string]: JobEntry<Prefix, Tables[Prefix]>;
}[keyof Tables & string];

type QualifiedJobs<Tables> = { readonly [E in JobEntries<Tables> as E['name']]: E['job'] };

/** Flattens `tables` into one: `{ blocks: { check } }` becomes `{ 'blocks.check': check }`. */
export function qualifyJobNames<Tables extends Record<string, JobTable>>(
  tables: Tables,
): QualifiedJobs<Tables> {
  const entries = Object.entries(tables).flatMap(([prefix, table]) =>
    Object.entries(table).map(([name, job]) => [`${prefix}.${name}`, job]),
  );
  return Object.fromEntries(entries) as QualifiedJobs<Tables>;
}
