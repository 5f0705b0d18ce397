// A sweep in a process of its own, for a test to kill.
import { Firestore } from 'firebase-admin/firestore';
import { sweepOnce } from '../../src/app/sweep';
import { createServices } from '../../src/platform/services';

const [projectId, time] = process.argv.slice(2);
const now = () => new Date(time);
await sweepOnce(createServices({ db: new Firestore({ projectId }), now, realNow: now }));
