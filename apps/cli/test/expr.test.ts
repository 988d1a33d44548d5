import { spawn } from 'node:child_process';
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { finished, Sandbox } from './harness.js';

const inRepository = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Expressions hold spaces and quotes, so commands go through a shell, as a reader would type them. */
function shell(files: Record<string, string> = {}) {
  const ternary = `#!/bin/sh\nexec "${process.execPath}" "${inRepository('apps/cli/dist/ternary.js')}" "$@"\n`;
  const sandbox = new Sandbox({ ...files, 'bin/ternary': ternary });
  chmodSync(sandbox.path('bin/ternary'), 0o755);
  cpSync(inRepository('examples/shopbot'), sandbox.path('examples/shopbot'), { recursive: true });
  const env = { PATH: `${sandbox.path('bin')}:${process.env.PATH}` };
  return (line: string) => finished(spawn(line, { cwd: sandbox.root, shell: true, env }));
}

test('the commands of docs/expressions.md print what the page shows', async () => {
  const run = shell();
  const blocks = readFileSync(inRepository('docs/expressions.md'), 'utf8').matchAll(/```console\n([\s\S]*?)```/g);
  const steps = [...blocks].flatMap(([, block]) => block.split(/^\$ /m).slice(1));
  expect(steps.length).toBeGreaterThan(10);
  for (const step of steps) {
    const [command] = step.split('\n');
    const { stdout, stderr } = await run(command);
    expect(`${command}\n${stdout}${stderr}`).toBe(step);
  }
});

describe.concurrent('ternary expr', () => {
  test('--batch answers every line, whatever it holds', async () => {
    const lines = [
      '\ufeff{"expression": "[^ p]* <p> .*"}\r',
      '',
      'null',
      '{"expression": "<p>", "alphabet": "p"}',
      '{"expression": "p ("}',
      '{"expression": "q <p>", "alphabet": ["p"]}',
      `{"expression": "(.* - .* p ${'. '.repeat(30)}) <q> .*"}`,
      '{"expression": "q <p>"}',
    ];
    const { status, stdout } = await shell({ in: lines.join('\n') })(
      'ternary expr check --batch --max-states 500 < in',
    );
    const answers = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(answers.map(({ error, maximal }) => error?.code ?? maximal)).toEqual([
      true,
      'bad-line',
      'bad-line',
      'bad-line',
      'syntax',
      'unknown-symbol',
      'state-budget',
      false,
    ]);
    expect(answers[6].error.message).toContain('--max-states');
    expect(status).toBe(0);
  });

  test('match sees classes, words and text, and goes on past a missing page', async () => {
    const run = shell({ 'a.html': '<p>Tea</p>\n<p class="unitPrice">4 <b>EUR</b></p>' });
    const { status, stdout, stderr } = await run(`ternary expr match ".* 'tea' . <{p~price}> .*" gone.html a.html`);
    expect(stdout).toBe('a.html:2:1: <p class="unitPrice"> 4 EUR\n');
    expect([status, stderr]).toEqual([0, 'warning: There is no file or folder gone.html.\n']);
  });

  test('merge takes another attribute, token strings, and tags alone', async () => {
    const run = shell({ 'a.html': '<h1>Tea</h1><p here>4</p>' });
    const { stdout } = await run(`ternary expr merge a.html 'body <p>' --mark-attribute here --tags-only`);
    expect(stdout).toBe('(html head /head)? body (h1 /h1)? <p> .*\n');
  });

  test('match says when it read an argument as a token string', async () => {
    expect((await shell()(`ternary expr match '<p>' pagse`)).stdout).toBe('no match in the token string "pagse"\n');
  });

  test('match says when capitals are why nothing matched', async () => {
    const run = shell({ 'a.html': '<h1>Tea</h1>' });
    expect(await run(`ternary expr match '.* <H1> .*' a.html`)).toEqual({
      status: 0,
      stdout: 'a.html: no match\n',
      stderr: expect.stringContaining('write h1 for H1'),
    });
    expect((await run(`ternary expr match '.* <H2> .*' a.html`)).stderr).toBe('');
  });

  test('dot prints a graph with the mark', async () => {
    expect((await shell()(`ternary expr dot 'q <p>'`)).stdout).toMatch(/^digraph[\s\S]*label="<p>"[\s\S]*\}\n$/);
  });

  test('the caret stays under the fault in a long line with wide characters', async () => {
    const { stderr } = await shell()(`ternary expr check "${'p '.repeat(100)}'茶' ) <p>"`);
    const [, line, caret] = stderr.split('\n');
    expect(line.length).toBeLessThan(80);
    expect(caret.indexOf('^')).toBe(line.indexOf(')') + 1);
  });

  test.each([
    ['check', 2, /Give an expression/],
    [`check '<p>' --batch`, 2, /takes no expression/],
    ['compare - -', 2, /only once/],
    [`maximize 'p? <p> .*'`, 1, /ambiguous: in "p p" the mark can take positions 0 and 1/],
    ['merge examples/shopbot/redesign.html', 1, /No element has data-mark/],
    [`merge 'p q'`, 1, /lacks a mark/],
    [`merge 'p <q>' --max-word-length 1`, 1, /raise .*--max-word-length/],
    [`match '<p>' gone.html`, 1, /no file or folder.*error: No page could be read/s],
    [`match '<p>' pages/gone`, 1, /no file or folder/],
    [`merge 'p <q>' 'r s <q>' --max-expression-length 9`, 1, /raise .*--max-expression-length/],
  ])('%s is refused', async (line, status, message) => {
    expect(await shell()(`ternary expr ${line}`)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
