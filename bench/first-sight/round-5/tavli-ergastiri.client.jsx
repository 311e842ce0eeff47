M.FormSelect.init(document.querySelectorAll("select"));
