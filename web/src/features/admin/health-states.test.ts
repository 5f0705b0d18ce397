import { expect, test } from 'vitest';
import type { Health } from './api/get-health';
import { mailState, queueState, sweepState } from './health-states';

const now = '2027-03-20T12:00:00Z';
const [recently, longAgo] = ['2027-03-20T11:50:00Z', '2027-03-20T11:45:00Z'];

test('the sweep is late once it has missed two runs', () => {
  const states = [null, recently, longAgo].map((sweptAt) => sweepState({ sweptAt, now }));
  expect(states).toEqual(['never', 'good', 'late']);
});

test('a job is held up once two sweeps have passed it', () => {
  const jobs = [null, { kind: 'mail', since: recently }, { kind: 'mail', since: longAgo }];
  const states = jobs.map((oldestJob) => queueState({ oldestJob, failingJobs: 0, now }));
  expect(states).toEqual(['empty', 'moving', 'stuck']);
  expect(queueState({ oldestJob: null, failingJobs: 1, now })).toBe('failing');
});

const tested = (state: 'sending' | 'sent' | 'failed') => ({ state, at: now, error: null });

test.each<[Partial<Health['mail']>, string]>([
  [{ notices: false, test: tested('sent') }, 'off'],
  [{}, 'untested'],
  [{ test: tested('sent') }, 'sent'],
  [{ test: tested('sent'), lastError: 'Refused' }, 'failing'],
  [{ test: tested('sending'), lastError: 'Refused' }, 'sending'],
  [{ test: tested('failed') }, 'failed'],
])('mail with %j is %s', (mail, state) => {
  const untested = { notices: true, forwarding: true, lastError: null, test: null };
  expect(mailState({ ...untested, ...mail })).toBe(state);
});
