import { importContracts } from '../../contracts/imports';
import { allowedClub } from '../../platform/auth/authorise';
import { writeOnce } from '../../platform/http/idempotency';
import type { Routes } from '../../platform/http/route';
import { withAllowance } from '../../platform/rate-limits/allowances';
import { compareWithClub } from './compare-with-club';
import { startImport } from './import-job';
import { readCalendarFile, toRowReply } from './preview';
import { isRunning, readProgress } from './stored-import';

export const importRoutes: Routes<typeof importContracts> = {
  'POST /imports/calendar': async ({ caller, query, body, language }, { db, now }) => {
    const { clubId, from = now(), timeZone } = query;
    if (clubId) await allowedClub(db, db, clubId, caller, 'create-group');
    const rows = await readCalendarFile(body, { from, timeZone });
    const compared = clubId ? await compareWithClub(db, clubId, rows, now()) : [];
    return { body: rows.map((row, at) => toRowReply(row, compared[at] ?? {}, language)) };
  },

  'POST /clubs/{id}/imports': async ({ caller, params, headers, body }, services) => {
    await withAllowance(services, 'imports', caller.uid, () =>
      writeOnce(services, caller, headers, [params.id, body], async (transaction) => {
        await startImport(services, transaction, params.id, caller, body.dates);
        return [];
      }),
    );
    return {
      status: 202,
      body: { total: body.dates.filter(({ calledOff }) => !calledOff).length },
    };
  },

  'GET /clubs/{id}/imports/latest': async ({ caller, params, language }, { db }) => {
    await allowedClub(db, db, params.id, caller, 'create-group');
    const progress = await readProgress(db, db, params.id);
    const { total, existing, groupIds } = progress;
    const failed = progress.failed.map(({ groupName, startDate, reason }) => ({
      groupName,
      startDate,
      problem: language.say(reason),
    }));
    return {
      body: { running: isRunning(progress), total, added: groupIds.length, existing, failed },
    };
  },
};
