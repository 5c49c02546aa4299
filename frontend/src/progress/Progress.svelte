<h1>Progress</h1>
