import type { Locator, Page } from '@playwright/test';
import { YEAR } from './groups';
import { PASSWORD } from './members';

type Scope = Page | Locator;

export const button = (scope: Scope, name: string): Locator =>
  scope.getByRole('button', { name, exact: true });

export const link = (scope: Scope, name: string): Locator =>
  scope.getByRole('link', { name, exact: true });

export const heading = (scope: Scope, name: string): Locator =>
  scope.getByRole('heading', { name, exact: true });

export const field = (scope: Scope, label: string): Locator =>
  scope.getByLabel(label, { exact: true });

export const main = (page: Page): Locator => page.getByRole('main');

/** The newest toast with this text. It may stand behind a dialog, which hides it from roles. */
export const toast = (page: Page, text: string): Locator =>
  page.locator('[data-rht-toaster]').getByText(text, { exact: true }).first();

export const card = (page: Page, name: string): Locator =>
  page.getByRole('article').filter({ hasText: name });

export const row = (page: Page, name: string): Locator =>
  page.getByRole('row').filter({ hasText: name });

export const bookingPanel = (page: Page): Locator => page.getByRole('region', { name: 'Booking' });

export const ticket = (page: Page): Locator => page.getByRole('region', { name: 'Your ticket' });

/** What stands in the ticket's stead for someone on the waitlist. */
export const waitingCard = (page: Page): Locator => page.getByRole('region', { name: 'Your turn' });

export async function fill(scope: Scope, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function signIn(page: Page, email: string, password = PASSWORD): Promise<void> {
  // The password first: a group's page, which may still be showing, has an Email field too.
  await fill(page, { Password: password, Email: email });
  await button(main(page), 'Sign In').click();
}

export async function signUp(page: Page, name: string, email: string): Promise<void> {
  await fill(page, { 'Confirm Password': PASSWORD, Password: PASSWORD, Name: name, Email: email });
  await button(page, 'Sign Up').click();
}

export async function signOutFromMenu(page: Page): Promise<void> {
  await button(page, 'User menu').click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
}

export async function fillGroupForm(page: Page, values: Record<string, string>): Promise<void> {
  await field(page, 'Hobby Category').selectOption('Board Games');
  await fill(page, {
    Location: 'The Old Library',
    'Max Members': '2',
    'Start Date': `${YEAR}-06-15`,
    'Meeting Time': '19:30',
    Description: 'All levels are welcome.',
    ...values,
  });
}
