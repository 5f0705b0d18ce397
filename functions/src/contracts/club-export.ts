import * as z from 'zod';
import type { Contracts } from './contract';

export const clubExportContracts = {
  'GET /clubs/{id}/export.zip': {
    summary: "Download all of a club's dates, members and attendance, as its owner",
    caller: 'required',
    writes: true,
    replies: { 200: 'It holds dates.ics, dates.csv, members.csv and attendance.csv.' },
    reply: z.custom<Uint8Array>().meta({ type: 'string', contentMediaType: 'application/zip' }),
    contentType: 'application/zip',
  },
} satisfies Contracts;
