import { contactInput, reportInput } from '../domain/people/contact-input';
import type { Contracts } from './contract';
import { idempotencyHeader } from './parameters';
import { inserted } from './replies';

export const contactContracts = {
  'POST /contact': {
    summary: 'Send a message to the operator',
    caller: 'optional',
    headers: idempotencyHeader,
    body: contactInput,
    replies: { 201: 'The message is stored and will be sent.' },
    reply: inserted,
  },

  'POST /groups/{id}/reports': {
    summary: 'Report a group to the operator',
    caller: 'optional',
    headers: idempotencyHeader,
    body: reportInput,
    replies: { 201: 'The report is stored and will be sent. The organiser is not told.' },
    reply: inserted,
  },

  'POST /clubs/{id}/reports': {
    summary: 'Report a club to the operator',
    caller: 'optional',
    headers: idempotencyHeader,
    body: reportInput,
    replies: { 201: 'The report is stored and will be sent. Its organisers are not told.' },
    reply: inserted,
  },

  'POST /pictures/{id}/reports': {
    summary: 'Report an uploaded picture to the operator',
    caller: 'optional',
    headers: idempotencyHeader,
    body: reportInput,
    replies: { 201: 'The report is stored and will be sent. Its uploader is not told.' },
    reply: inserted,
  },
} satisfies Contracts;
