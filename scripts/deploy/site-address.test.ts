import { expect, test } from 'vitest';
import { readSettings } from '../../functions/src/platform/settings';
import { findSiteUrl } from './site-address';

const project = { projectId: 'our-club', given: null };
const site = (id: string, type: string) => ({
  name: `projects/our-club/sites/${id}`,
  defaultUrl: `https://${id}.web.app`,
  type,
});
const sites = [site('our-blog', 'USER_SITE'), site('our-club-4f2a1', 'DEFAULT_SITE')];
const listed = () => JSON.stringify({ status: 'success', result: { sites } });

test("the address is that of the site which is deployed to, not the project's id", () => {
  expect(findSiteUrl(project, listed)).toBe('https://our-club-4f2a1.web.app');
  expect(findSiteUrl({ ...project, siteId: 'our-blog' }, listed)).toBe('https://our-blog.web.app');
});

test("the operator's own address comes first", () => {
  const given = 'https://club.example.org/';
  expect(findSiteUrl({ ...project, given, siteId: 'our-blog' }, listed)).toBe(given.slice(0, -1));
});

test.for(['', '{"status":"error","error":"Failed to authenticate"}'])(
  'when the CLI prints %j, the address is asked for',
  (printed) => {
    expect(() => findSiteUrl(project, () => printed)).toThrow('Set "url" in functions/site.json');
  },
);

test('the functions do not guess it either', () => {
  const settings = readSettings({ GCLOUD_PROJECT: 'our-club' });
  expect(() => settings.siteUrl).toThrow('address is not known');
});
