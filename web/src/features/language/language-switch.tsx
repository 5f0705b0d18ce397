import type { ReactNode } from 'react';
import { codeOf } from '@domain/language/choose-language';
import type { LanguageCode } from '@domain/language/choose-locale';
import { SITE } from '@domain/site';
import { useLanguage } from '@/locales/use-language';
import { LanguageChoices } from './language-choices';
import { JUST_SWITCHED, setSwitchCookie } from './switch-cookie';

/** A page has only its own language's messages, so it is loaded anew. */
function choose(code: LanguageCode): void {
  setSwitchCookie(code);
  try {
    sessionStorage.setItem(JUST_SWITCHED, code);
  } finally {
    // Also where storage is blocked.
    location.reload();
  }
}

export function LanguageSwitch({ label }: { label?: string }): ReactNode {
  const { t, locale } = useLanguage();
  if (SITE.languages.length === 1) return null;
  return (
    <LanguageChoices
      label={label ?? t('layout.language')}
      chosen={codeOf(locale)}
      onChoose={choose}
    />
  );
}
