import { codeOf } from '@domain/language/choose-language';
import { api, apiUrl } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';
import { useLanguage } from '@/locales/use-language';

/** The address of a club's calendar: a member's secret one, or the public one. */
export function useClubFeed(id: string, inside: boolean): Live<string> {
  const { locale } = useLanguage();
  // A calendar's servers ask in no language, and get English unless the address names another.
  const query = codeOf(locale) === 'en' ? {} : { lang: locale };
  return useRequest({
    queryKey: ['club-feed', id, inside],
    queryFn: async () =>
      inside
        ? (await api('GET /clubs/{id}/calendar', { params: { id } })).url
        : location.origin + apiUrl('GET /clubs/{id}/calendar.ics', { params: { id }, query }),
  });
}
