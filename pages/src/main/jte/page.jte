@import casestream.pages.html.Page
@param Page page
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'sha256-${Page.digest(page.style())}'; script-src 'sha256-${Page.digest(page.script())}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title()} · casestream</title>
<style>$unsafe{page.style()}</style>
</head>
<body>
<main>
${page.body()}
</main>
<script>$unsafe{page.script()}</script>
</body>
</html>
