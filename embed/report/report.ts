// A saved report has the look of the editor's, and no script.
import '../../client/webview/report/report.css';
import './sheet.css';
