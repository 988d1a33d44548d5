// A stored page beside its record, where fields are taught.
import type { Draft, PageView } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { Resource } from '../api/use-resource.js';
import { huesOf, isWithin, namedFields } from '../fields.js';
import { offsetOf } from '../paths.js';
import { useKeys } from '../shell/use-keys.js';
import { KeptMarks } from '../table/kept-marks.js';
import type { OpenTable } from '../table/open-table.js';
import { Choice } from '../ui/choice.js';
import { Empty } from '../ui/states.js';
import { DraftDock } from './draft-dock.js';
import { FindBox } from './find-box.js';
import { elementsOf, flag, type Highlight, highlight, recordsOf, reveal } from './highlights.js';
import { MoveMenu } from './move-menu.js';
import { PageBar } from './page-bar.js';
import { listAround } from './presumptions.js';
import { Prompt } from './prompt.js';
import { Reader } from './reader.js';
import { RecordPanel, type Showing } from './record-panel.js';
import { TeachForm } from './teach-form.js';
import type { Marks } from './use-marks.js';
import { useTeaching } from './use-teaching.js';

/** What a reader sees of a page, or the data that it embeds. */
export type Side = 'page' | 'data';

const SIDES = [
  ['page', 'Page'],
  ['data', 'Data'],
] as const;

interface BenchProps {
  readonly open: OpenTable;
  /** With `embedded` when the side is `data`, once that has come. */
  readonly view: PageView;
  readonly marks: Marks;
  readonly draft: Resource<Draft>;
  readonly side: Side;
  readonly onSide: (side: Side) => void;
}

export function Bench({ open, view, marks, draft, side, onSide }: BenchProps): VNode {
  const { query } = useLocation();
  const firstItem = offsetOf(query.item);
  const embedded = side === 'data' ? view.embedded : undefined;
  const shown: Side = embedded === undefined ? 'page' : 'data';
  const [frame, setFrame] = useState<Document>();
  const highlights = useRef<Highlight[]>([]);

  // A draft that was asked for on the page before stays until this page's has come.
  const isDraftOurs = useRef(false);
  isDraftOurs.current ||= !draft.isLoading;
  const places = (isDraftOurs.current && draft.value?.places) || view.places;
  const result = draft.value?.preview.find((record) => record.page === view.page) ?? view.result;
  const columns = draft.value?.fields ?? open.table.fields;
  const fields = useMemo(() => namedFields(columns), [columns]);
  const hues = useMemo(() => huesOf(fields.filter((field) => !field.fields)), [fields]);
  const teaching = useTeaching({ frame, page: view.page, fields, result, marks }, query.field);
  const { pick, aim, pointed } = teaching;
  /** What to scroll to in the next document that is shown. */
  const sought = useRef(firstItem > 0 ? { field: fields[0].path, item: firstItem as number | undefined } : undefined);

  useLayoutEffect(() => {
    if (!frame) return;
    highlights.current = highlight(frame, places, hues);
    flag(frame, 'record', recordsOf(highlights.current, places));
  }, [frame, places, hues]);
  useLayoutEffect(() => {
    if (!frame) return;
    const firstOf = (field: string, item?: number) => elementsOf(highlights.current, field, item)[0];
    const asked = sought.current && firstOf(sought.current.field, sought.current.item);
    sought.current = undefined;
    reveal(asked ?? fields.map(({ path }) => firstOf(path)).find(Boolean));
  }, [frame]);

  function show(field: string | undefined, { item, scrolls }: Showing = {}) {
    const elements = field === undefined ? [] : elementsOf(highlights.current, field, item);
    if (frame) flag(frame, 'shown', elements);
    if (scrolls) reveal(elements[0]);
  }

  /** A value that is not on this side of the page is shown on the other. */
  function seek(field: string, item?: number) {
    const isHere = elementsOf(highlights.current, field).length > 0;
    if (isHere || !places.some((place) => isWithin(place.field, field))) return show(field, { item, scrolls: true });
    sought.current = { field, item };
    turn();
  }

  const turn = () => onSide(side === 'page' ? 'data' : 'page');
  useKeys({
    d: turn,
    u: () => marks.remove(marks.all.at(-1)),
    ...(aim && { Escape: () => teaching.aimAt(undefined) }),
  });

  const latest = marks.all.at(-1);
  return (
    <div class="bench">
      <section class="page-pane" aria-label="Stored page">
        <PageBar site={open.site.id} view={view}>
          <Choice label="Show the page, or its embedded data" options={SIDES} value={side} onChange={onSide} />
          <FindBox page={frame} pick={pick} onFound={teaching.setPick} onDone={teaching.focusPage} />
        </PageBar>
        {embedded === '' ? (
          <div class="reader">
            <Empty
              icon="page"
              title="No embedded data"
              text="This page has no JSON-LD, meta tags or JSON in scripts."
            />
          </div>
        ) : (
          <Reader key={shown} html={embedded ?? view.html} onReady={setFrame} />
        )}
        {marks.all.length > 0 && <DraftDock open={open} page={view.page} marks={marks} draft={draft} hues={hues} />}
      </section>
      <aside class="side-pane">
        {pick ? (
          <TeachForm
            key={aim?.field}
            pick={pick}
            fields={fields}
            aim={aim}
            holder={listAround(pick, places, fields)}
            onPick={(next) => (next ? teaching.setPick(next) : teaching.dismiss())}
            onTeach={teaching.teach}
          />
        ) : (
          <Prompt
            aim={aim}
            marked={pointed?.field}
            started={latest?.startsRecord ? latest.field.split('.')[0] : undefined}
            onAim={teaching.aimAt}
            onAdjust={teaching.adjust}
          />
        )}
        <RecordPanel
          path={open.path}
          page={view.page}
          result={result}
          fields={fields}
          hues={hues}
          target={aim?.field}
          firstItem={firstItem}
          onShow={show}
          onSeek={seek}
          onTarget={(field) => {
            teaching.aimAt(field ? { field } : undefined);
            show(field, { scrolls: true });
          }}
          onAbsent={(field) => teaching.teach({ field, text: null })}
          action={<MoveMenu site={open.site} view={view} />}
        >
          <KeptMarks open={open} page={view.page} />
        </RecordPanel>
      </aside>
    </div>
  );
}
