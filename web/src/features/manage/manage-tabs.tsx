import Box from '@mui/material/Box';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useId, useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

const TABS = ['people', 'announcements', 'meeting'] as const;

type TabName = (typeof TABS)[number];

/** A panel loads when it is first opened and then stays, with whatever was typed in it. */
export function ManageTabs({ panels }: { panels: Record<TabName, ReactNode> }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const [visited, setVisited] = useState<TabName[]>(['people']);
  const current = visited.at(-1);

  return (
    <div>
      <Tabs
        value={current}
        onChange={(_, tab: TabName) => setVisited([...visited, tab])}
        aria-label={t('manage.page')}
      >
        {TABS.map((tab) => (
          <Tab
            key={tab}
            value={tab}
            label={t(`manage.tabs.${tab}`)}
            id={`${id}-${tab}`}
            aria-controls={`${id}-${tab}-panel`}
            sx={{
              flex: { xs: 'auto', sm: 'none' },
              minWidth: 0,
              px: { xs: 0.5, sm: 2.5 },
              whiteSpace: 'nowrap',
            }}
          />
        ))}
      </Tabs>
      {TABS.map((tab) => (
        <Box
          key={tab}
          role="tabpanel"
          id={`${id}-${tab}-panel`}
          aria-labelledby={`${id}-${tab}`}
          hidden={tab !== current}
          sx={{ pt: 2 }}
        >
          {visited.includes(tab) && panels[tab]}
        </Box>
      ))}
    </div>
  );
}
