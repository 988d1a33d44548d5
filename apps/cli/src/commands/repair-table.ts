import { repairTable, type TableRepair } from '@ternary/pipeline';
import { tableNamed } from '@ternary/pipeline/internal';
import { type DbFlags, type LimitFlags, pageLimits } from '../flags.js';
import { withSite } from '../input/database.js';
import { adviceOnTable, drawRepair } from '../output/repair-summary.js';
import { commandLine, dbArguments } from '../terminal/command-line.js';
import { about, showProgress, tell, tellWarnings, widthOf } from '../terminal/messages.js';

interface RepairTableFlags extends DbFlags, LimitFlags, TableRepair {
  table: string;
}

export function runRepairTable(argument: string | undefined, flags: RepairTableFlags): Promise<void> {
  return withSite(argument, flags, async (site) => {
    const latest = async () => tableNamed(await site.tables(), flags.table);
    const options = { ...pageLimits(flags), onProgress: showProgress };
    const { fields, warnings, isSaved } = await repairTable(site, await latest(), flags, options);
    if (fields.length > 0) tell(`${drawRepair(fields, widthOf(process.stderr)).join('\n')}\n`);
    tellWarnings(warnings.map(({ source, message }) => about(source, message)));
    const { name, version, wrapper } = await latest();
    const command = ['repair', site.address, ...dbArguments(flags), '--table', name];
    if (!isSaved)
      return tell(
        `Nothing is saved yet. To accept it all, run this; for some fields, name them, as in --accept a,b:\n  ${commandLine([...command, '--accept'])}`,
      );
    tell(`Saved version ${version} of ${name}, and read its pages again.`);
    for (const advice of adviceOnTable(fields, wrapper, command)) tell(`\n${advice}`);
  });
}
