// What the API takes and gives, under the names that the studio has for it. The operations' schemas say what each holds.
import type { InputOf, OutputOf } from '@ternary/pipeline/internal';

export type { FieldHealth, Mark, Progress as JobProgress, RunHealth } from '@ternary/pipeline';
export type { FieldShape, Job, Notice, ScrapeSpec } from '@ternary/pipeline/internal';
export type { Data, FieldRepair, Place, Result, Wrapper } from '@ternary/wrapper';
export type { Health } from '../http/monitoring.js';
export type { Problem } from '../http/problems.js';

export type ScrapeRequest = InputOf<'scrape'>;
export type Site = OutputOf<'getSite'>;
export type Diff = OutputOf<'getDiff'>;
export type TableSummary = Site['tables'][number];
export type Table = OutputOf<'getTable'>;
export type Records = OutputOf<'listRecords'>;
export type PageRecord = Records['records'][number];
export type Version = OutputOf<'listVersions'>['versions'][number];
export type WrapperChange = Omit<InputOf<'saveWrapper'>, 'site' | 'table'>;
export type FieldChange = Omit<InputOf<'editFields'>, 'site' | 'table'>;
export type PageView = OutputOf<'getPage'>;
export type Draft = OutputOf<'teach'>;
export type KeptMark = OutputOf<'listMarks'>['marks'][number];
export type RepairProposal = OutputOf<'proposeRepair'>;
export type FieldRules = OutputOf<'getRules'>;
export type Rule = FieldRules['rules'][number];
export type Chain = NonNullable<Rule['chains'][string]>;
export type Tree = OutputOf<'getTree'>;
export type Search = OutputOf<'search'>;
