// A report's page inside VS Code.
import { connectToHost } from '../link';
import type { ReportHost, ReportState } from '../messages';
import { startReportPage } from './report/reportPage';
import { openWebview } from './webviewApi';

const { port, storage } = openWebview<ReportState>();
connectToHost(port, (host: ReportHost) => startReportPage(host, storage));
