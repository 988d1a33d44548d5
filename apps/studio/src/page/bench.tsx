// A stored page beside its record, where fields are taught.
import type { Draft, Mark, PageView } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { Resource } from '../api/use-resource.js';
import { huesOf, namedFields } from '../fields.js';
import { offsetOf } from '../paths.js';
import { useKeys } from '../shell/use-keys.js';
import { KeptMarks } from '../table/kept-marks.js';
import type { OpenTable } from '../table/open-table.js';
import { Icon } from '../ui/icon.js';
import { DraftDock } from './draft-dock.js';
import { FindBox } from './find-box.js';
import { elementsOf, flag, type Highlight, highlight, recordsOf, reveal } from './highlights.js';
import { MoveMenu } from './move-menu.js';
import { PageBar } from './page-bar.js';
import { type Pick, type Reading, readingsOf } from './picks.js';
import { listAround, readingFor } from './presumptions.js';
import { Reader } from './reader.js';
import { RecordPanel, type Showing } from './record-panel.js';
import { TEACH_ENTRY, TeachForm } from './teach-form.js';
import type { Marks } from './use-marks.js';
import { usePicking } from './use-picking.js';

interface BenchProps {
  readonly open: OpenTable;
  readonly view: PageView;
  readonly marks: Marks;
  readonly draft: Resource<Draft>;
}

export function Bench({ open, view, marks, draft }: BenchProps): VNode {
  const firstItem = offsetOf(useLocation().query.item);
  const [page, setPage] = useState<Document>();
  const [pick, setPick] = useState<Pick>();
  const [target, setTarget] = useState<string>();
  // A mark that was made by pointing alone, and whether its form is open to widen or trim it.
  const [last, setLast] = useState<{ mark: Mark; pick: Pick; kind: Reading['kind']; isOpen?: boolean }>();
  const [entries, setEntries] = useState(0);
  const highlights = useRef<Highlight[]>([]);

  // A draft that was asked for on the page before stays until this page's has come.
  const isDraftOurs = useRef(false);
  isDraftOurs.current ||= !draft.isLoading;
  const places = (isDraftOurs.current && draft.value?.places) || view.places;
  const result = draft.value?.preview.find((record) => record.page === view.page) ?? view.result;
  const columns = draft.value?.fields ?? open.table.fields;
  const fields = useMemo(() => namedFields(columns), [columns]);
  const hues = useMemo(() => huesOf(fields.filter((field) => !field.fields)), [fields]);

  useLayoutEffect(() => {
    if (!page) return;
    highlights.current = highlight(page, places, hues);
    flag(page, 'record', recordsOf(highlights.current));
  }, [page, places, hues]);
  useLayoutEffect(() => {
    const firstOf = (field: string) => highlights.current.find(({ place }) => place.field === field);
    const asked = firstItem > 0 ? elementsOf(highlights.current, fields[0].path, firstItem)[0] : undefined;
    reveal(asked ?? fields.map(({ path }) => firstOf(path)).find(Boolean)?.elements[0]);
  }, [page]);
  useLayoutEffect(() => {
    if (entries > 0) document.getElementById(TEACH_ENTRY)?.focus();
  }, [entries]);

  const adjusted = last?.isOpen ? last : undefined;
  const focusPage = () => page?.defaultView?.focus();
  const enterForm = () => setEntries((last) => last + 1);

  function teach(mark: Omit<Mark, 'page'>): Mark {
    const known = fields.find(({ path }) => path === mark.field);
    const isList = mark.isList || marks.all.some((other) => other.field === mark.field && other.isList);
    const made = { ...mark, page: view.page, ...(isList && { isList }) };
    marks.add(made, isList || (known?.repeats ?? false), last?.isOpen ? last.mark : undefined);
    setLast(undefined);
    setPick(undefined);
    // A list is taught by its first items, so it stays the target.
    setTarget(mark.text !== null && (isList || known?.type === 'values') ? mark.field : undefined);
    page?.getSelection()?.removeAllRanges();
    focusPage();
    return made;
  }

  /** With a target, pointing is enough, and the form is a button away. Otherwise the form asks which field it is. */
  function choose(chosen: Pick | undefined, isRepeat = false) {
    // A double click's first half has taught already.
    if (isRepeat && !pick) return page?.getSelection()?.removeAllRanges();
    const reading = chosen && target && readingFor(readingsOf(chosen), result, target);
    if (reading && !last?.isOpen) {
      const mark = teach({ field: target, text: reading.text, at: reading.at });
      return setLast({ mark, pick: chosen, kind: reading.kind });
    }
    if (!chosen || !last?.isOpen) setLast(undefined);
    setPick(chosen);
    if (chosen) enterForm();
    else setTarget(undefined);
  }

  function show(field: string | undefined, { item, scrolls }: Showing = {}) {
    const elements = field === undefined ? [] : elementsOf(highlights.current, field, item);
    if (page) flag(page, 'shown', elements);
    if (scrolls) reveal(elements[0]);
  }

  usePicking(page, { pick, onClick: choose, onMove: setPick, onEnter: () => pick && choose(pick) });
  useKeys({ u: () => marks.remove(marks.all.at(-1)), ...(target && { Escape: () => setTarget(undefined) }) });

  return (
    <div class="bench">
      <section class="page-pane">
        <PageBar site={open.site.id} view={view}>
          <FindBox page={page} pick={pick} onFound={setPick} onDone={focusPage} />
        </PageBar>
        <Reader html={view.html} onReady={setPage} />
        {marks.all.length > 0 && <DraftDock open={open} page={view.page} marks={marks} draft={draft} hues={hues} />}
      </section>
      <aside class="side-pane">
        {pick ? (
          <TeachForm
            key={adjusted?.mark.field ?? target}
            pick={pick}
            fields={fields}
            target={adjusted?.mark.field ?? target}
            kind={adjusted?.kind}
            holder={listAround(pick, places, fields)}
            onPick={(next) => {
              setPick(next);
              if (next) return;
              setLast(undefined);
              focusPage();
            }}
            onTeach={teach}
          />
        ) : (
          <div class={target ? 'prompt targeted' : 'prompt'} role="status">
            <Icon name="pointer" />
            <p class="grow">
              {target
                ? ['Click the value of ', <strong key="field">{target}</strong>, '.']
                : last && marks.all.includes(last.mark)
                  ? ['Marked ', <strong key="field">{last.mark.field}</strong>, '.']
                  : 'Click a value in the page to teach a field.'}
            </p>
            {last && marks.all.includes(last.mark) && (
              <button
                type="button"
                class="button small"
                title={`Take more or less for ${last.mark.field}`}
                onClick={() => {
                  setLast({ ...last, isOpen: true });
                  setPick(last.pick);
                  enterForm();
                }}
              >
                Widen or trim
              </button>
            )}
            {target && (
              <button type="button" class="link" onClick={() => setTarget(undefined)}>
                Done
              </button>
            )}
          </div>
        )}
        <RecordPanel
          path={open.path}
          page={view.page}
          result={result}
          fields={fields}
          hues={hues}
          target={target}
          firstItem={firstItem}
          onShow={show}
          onTarget={(field) => {
            setTarget(field);
            show(field, { scrolls: true });
            if (field) focusPage();
          }}
          onAbsent={(field) => teach({ field, text: null })}
          action={<MoveMenu site={open.site} view={view} />}
        >
          <KeptMarks open={open} page={view.page} />
        </RecordPanel>
      </aside>
    </div>
  );
}
