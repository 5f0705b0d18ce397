import Box from '@mui/material/Box';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useId, useState, type ReactNode } from 'react';

interface Props {
  label: string;
  /** The first is open at first. */
  panels: { name: string; label: string; content: ReactNode }[];
}

/** A panel loads when it is first opened and then stays, with whatever was typed in it. */
export function TabPanels({ label, panels }: Props): ReactNode {
  const id = useId();
  const [visited, setVisited] = useState([panels[0]?.name]);
  const current = visited.at(-1);

  return (
    <div>
      <Tabs
        value={current}
        onChange={(_, name: string) => setVisited([...visited, name])}
        aria-label={label}
        variant="scrollable"
        allowScrollButtonsMobile
      >
        {panels.map((panel) => (
          <Tab
            key={panel.name}
            value={panel.name}
            label={panel.label}
            id={`${id}-${panel.name}`}
            aria-controls={`${id}-${panel.name}-panel`}
            sx={{
              flex: { xs: '1 0 auto', sm: 'none' },
              minWidth: 0,
              fontSize: { xs: '0.875rem', sm: '0.9375rem' },
              px: { xs: 0.5, sm: 2.5 },
              whiteSpace: 'nowrap',
            }}
          />
        ))}
      </Tabs>
      {panels.map(({ name, content }) => (
        <Box
          key={name}
          role="tabpanel"
          id={`${id}-${name}-panel`}
          aria-labelledby={`${id}-${name}`}
          hidden={name !== current}
          sx={{ pt: 2 }}
        >
          {visited.includes(name) && content}
        </Box>
      ))}
    </div>
  );
}
