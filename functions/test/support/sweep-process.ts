// A sweep in a process of its own, for a test to kill.
import { Firestore } from 'firebase-admin/firestore';
import { createServices } from '../../src/app/services';
import { sweepOnce } from '../../src/app/sweep';

const [projectId, time] = process.argv.slice(2);
const now = () => new Date(time);
await sweepOnce(createServices({ db: new Firestore({ projectId }), now, realNow: now }));
