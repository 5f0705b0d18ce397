// Checked by `tsc -p web`, and never run: each marked line must be a type error.
import { api } from './client';

const params = { id: 'sketchers' };

await api('GET /features');
await api('GET /groups/{id}/later', { params, query: { change: 'edit' } });
const booked = await api('POST /bookings', { body: { groupId: 'sketchers', guests: 1 } });
console.log(booked.status satisfies 'booked' | 'waitlisted' | 'requested');

// @ts-expect-error No such path.
await api('GET /feature');
// @ts-expect-error No such method.
await api('DELETE /features');
// @ts-expect-error Its parameter is missing.
await api('DELETE /bookings/{id}');
// @ts-expect-error No such parameter.
await api('DELETE /bookings/{id}', { params: { bookingId: 'sketchers' } });
// @ts-expect-error No such query.
await api('GET /groups/{id}/later', { params, query: { kind: 'edit' } });
// @ts-expect-error Its body is missing.
await api('POST /bookings', {});
// @ts-expect-error It takes no body.
await api('POST /bookings/{id}/confirm', { params, body: { coming: true } });
// @ts-expect-error No such field in the body.
await api('POST /bookings', { body: { groupId: 'sketchers', friends: 1 } });
// @ts-expect-error A field of the wrong type.
await api('POST /bookings', { body: { groupId: 'sketchers', guests: true } });
// @ts-expect-error No such field in the reply.
console.log(booked.modifiedCount);
