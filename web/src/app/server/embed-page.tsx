import type { ReactNode } from 'react';
import type { Language } from '@domain/language/language';
import type { EmbedView } from '@domain/pages/embed';
import { SITE } from '@domain/site';
import { ICON_PATH } from '@domain/site-settings/logo';
import { paths } from '@/lib/paths';
import { EmbedRow } from './embed-row';
import { embedStyles } from './embed-styles';

interface Props {
  view: EmbedView;
  language: Language;
}

function Content({ view: { content, now }, language }: Props): ReactNode {
  const { t } = language;
  if (typeof content === 'string') {
    return (
      <div className="note">
        <h1>{t(`embed.${content}.title`)}</h1>
        <p>{t(`embed.${content}.text`)}</p>
      </div>
    );
  }
  const { club, dates } = content;
  return (
    <>
      <header>
        <p>{t('embed.heading')}</p>
        <h1 dir="auto">{club.name}</h1>
      </header>
      {dates.length > 0 ? (
        <ul>
          {dates.map((group) => (
            <EmbedRow key={group.id} group={group} now={now} language={language} />
          ))}
        </ul>
      ) : (
        <div className="note">
          <h2>{t('embed.empty.title')}</h2>
          <p>{t('embed.empty.text')}</p>
        </div>
      )}
    </>
  );
}

/** Any site may frame it, so it has no script and no form: nothing in it can act for anyone. */
export function EmbedPage({ view, language }: Props): ReactNode {
  const { t } = language;
  const { clubId, content, theme, locale } = view;
  const loaded = typeof content !== 'string';
  return (
    <html lang={locale}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>
          {loaded ? t('embed.title', { club: content.club.name }) : t(`embed.${content}.title`)}
        </title>
        <link rel="icon" href={ICON_PATH} />
        <style dangerouslySetInnerHTML={{ __html: embedStyles(theme) }} />
      </head>
      <body>
        <main>
          <Content view={view} language={language} />
          {content !== 'missing' && (
            <a className="club" href={paths.club(clubId)} target="_blank" rel="noopener">
              <img src={ICON_PATH} alt="" width={20} height={20} />
              {t(loaded && content.hasMore ? 'embed.more' : 'embed.visit', { site: SITE.name })}
            </a>
          )}
        </main>
      </body>
    </html>
  );
}
